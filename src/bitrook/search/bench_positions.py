"""The positions of `bitrook bench`: openings, middlegames and endings, tactical and quiet."""

BENCH_DEPTH = 13
BENCH_FENS = (
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r2qk2r/pp1bbpp1/2n2n2/2p1p1Bp/2Pp4/3P1NP1/PP2PPBP/RN1Q1RK1 w kq - 0 12",
    "r1bqk1nr/ppppbp1p/2n5/4p1P1/2P5/3P4/PP2PPP1/RNBQKBNR w KQkq - 1 5",
    "r1b1kb1r/1p1n1pp1/q1p5/p1Pnp1Pp/1P1p4/P2P1N1P/1B1NPPB1/R2QK2R b KQkq - 4 15",
    "2kr3N/pbp3b1/1pnpp1p1/4P2p/3PNPq1/P5P1/1PQ3BP/R1B1K2R w KQ - 3 18",
    "r3k1r1/1pp4p/p1nq1b1p/7b/P2p4/3P3B/1PP1NR2/R2Q1K2 w q - 0 21",
    "r2k3r/pp5p/4q1pR/3p1p2/P5n1/2PBP1P1/1P1NQ3/R3K3 w Q - 1 27",
    "r5k1/1p2bp2/2b4p/p5q1/3Q3N/2P4P/PP3PP1/4R1K1 b - - 3 25",
    "r5k1/pp1b1pp1/2nr4/7P/3P4/6K1/PPp2R2/3R4 w - - 0 32",
    "r2b4/3Rn3/p1P5/2p2pPk/N1N1p2P/1P2P2P/P4K2/2R5 w - - 7 34",
    "4r3/1k1rP3/p6R/p4p2/4b3/8/1P6/4K3 w - - 0 45",
    "8/k2p1r2/1n6/1P3p2/1K1B4/5BPp/3P3P/8 b - - 10 50",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
)
