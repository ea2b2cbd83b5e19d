"""The two directions of BackupService."""
