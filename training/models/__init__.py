"""An exported model: its card, its session, and how it is scored. No torch."""
