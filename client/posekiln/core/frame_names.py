"""From a frame to its sprite's name, and back."""


def frame_name(animation: str, number: int) -> str:
    """`number` is the frame's index plus the rig's `first_frame_number`."""
    return f"{animation}_{number:02d}"
