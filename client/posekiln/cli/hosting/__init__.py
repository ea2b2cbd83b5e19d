"""What `up`, `serve` and `worker` share: their flags, their logs and their lifetime."""
