"""Read a row of characters, such as a number."""
