"""What surrounds the pages: window, menus, theme, language and jobs."""
