"""A task says what is learned. The loop, checkpoints, events and curves know nothing else."""
