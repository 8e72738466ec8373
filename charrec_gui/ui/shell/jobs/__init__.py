"""Long work, in a thread or in a child process."""
