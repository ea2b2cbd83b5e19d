"""The posekiln command."""
