"""Where sets, drawings and label fixes are kept on disk."""
