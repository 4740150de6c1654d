"""What the judge knows about a problem's inputs."""
