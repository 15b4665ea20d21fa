"""Pixels to small PNG files."""

from io import BytesIO

import numpy as np
from PIL import Image

SHADE = 8  # colours that differ by less than this may share a place in the palette


def png(pixels: np.ndarray) -> bytes:
    """Encode RGBA pixels with a palette, which is smaller and quicker to write and to show.

    Pillow's quick quantiser averages colours, which tints the paper and can wipe out a pale band.
    Here the commonest colours stay exact, and only rare shades along edges move.
    """
    codes = pixels.view("<u4").ravel()
    # Most of a drawing is long runs of one colour, so work on the runs.
    starts = np.flatnonzero(np.concatenate([[True], codes[1:] != codes[:-1]]))
    lengths = np.diff(starts, append=codes.size)
    distinct, of_run = np.unique(codes[starts], return_inverse=True)
    colours = distinct.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)

    commonest = colours[np.argsort(-np.bincount(of_run, lengths), kind="stable")]
    _, firsts = np.unique(commonest // SHADE @ [1, 256, 256**2], return_index=True)
    palette = commonest[np.sort(firsts)[:256]]
    nearest = ((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1).astype(np.uint8)

    image = Image.fromarray(nearest[of_run].repeat(lengths).reshape(pixels.shape[:2]))
    image.putpalette(palette.astype(np.uint8).tobytes())
    file = BytesIO()
    image.save(file, "png", compress_level=4)
    return file.getvalue()
