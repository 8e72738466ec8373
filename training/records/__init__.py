"""What a run leaves behind: recipe, events, model card and report. No torch."""
