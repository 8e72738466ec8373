"""The application: recognition, the command line and the window."""
