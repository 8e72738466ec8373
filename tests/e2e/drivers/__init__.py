"""A driver works one page as a person does: by the words on its controls, mouse and keys."""
