"""The board's coordinates as strokes, since SDL draws no text and fonts differ between machines."""

# Centred on the origin, about 12 high.
GLYPHS = {
    "a": "M3-2V4M3 1A3 3 0 1 0 3 1.01",
    "b": "M-3-6V4M-3 1A3 3 0 1 1-3 1.01",
    "c": "M2.3-1.1A3 3 0 1 0 2.3 3.1",
    "d": "M3-6V4M3 1A3 3 0 1 0 3 1.01",
    "e": "M-3 1H3A3 3 0 1 0 2.2 3.1",
    "f": "M-.5 4V-3.5Q-.5-6 2.5-6M-2.5-2H2",
    "g": "M3-3V3.5Q3 6.5 0 6.5Q-1.8 6.5-2.6 5.4M3 0A3 3 0 1 0 3 .01",
    "h": "M-3-6V4M-3 1Q-3-2 0-2Q3-2 3 1V4",
    "1": "M-2-3L.8-5V5",
    "2": "M-3-2.5C-3-6 3-6 3-2.3Q3 0-3 5H3",
    "3": "M-2.8-3.5C-1-6.5 5.5-4 0-.3C5.5 0 3 7.5-3 3.8",
    "4": "M1.8 5V-5L-3.4 2H3.6",
    "5": "M2.6-5H-2L-2.6-.6C4.5-3.5 5.2 7.5-3 4",
    "6": "M1.5-5Q-3-2-3 2M-3 2A3 3 0 1 1-3 2.01",
    "7": "M-3-5H3L-1 5",
    "8": "M0-.4A2.3 2.3 0 1 1 .01-.4M0-.4A2.7 2.7 0 1 0 .01-.4",
}

COORDS = {
    name: f'<path d="{strokes}" fill="none" stroke-width="1.3" stroke-linecap="round" '
    'stroke-linejoin="round"/>'
    for name, strokes in GLYPHS.items()
}
