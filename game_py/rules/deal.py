"""The deal. Saves store only the seed, so what this returns must never change."""

from playdate_stubs.toolbox.random import Random


def shuffled_faces(pairs: int, seed: int) -> list[int]:
    """The face in each place: two each of 0 to `pairs - 1`."""
    faces = [place // 2 for place in range(2 * pairs)]
    Random(seed).shuffle(faces)
    return faces
