"""The two pieces of number theory behind the searches."""

import gmpy2


def first_hit(start: int, step: int, modulus: int, window: int, count: int) -> int | None:
    """The least i below `count` for which (start + i * step) % modulus < window.

    Only a point that has just wrapped past the modulus can be the first in the window, and those
    points form the same kind of sequence modulo `step`. So the problem shrinks as in Euclid's
    algorithm, which is the heart of Lefèvre's search for hard cases.
    """
    levels = []
    start, step = start % modulus, step % modulus
    while count > 0 and start >= window:
        if 2 * step > modulus:
            start, step = (window - 1 - start) % modulus, modulus - step
        count = (start + step * (count - 1)) // modulus
        if not count:
            return None
        levels.append((start, step, modulus))
        start, step, modulus = (start - modulus) % step, -modulus % step, step
    if count <= 0:
        return None
    index = 0
    for start, step, modulus in reversed(levels):
        index = -((start - (index + 1) * modulus) // step)
    return index


def lift_square_root(root: int, square: int, modulus: int) -> int:
    """Hensel's lemma: lifts a `root` of `square` modulo 40 to a modulus of the form 2^a * 5^b."""
    while error := (root * root - square) % modulus:
        root = (root - error // 2 * gmpy2.invert(root, modulus)) % modulus
    return root
