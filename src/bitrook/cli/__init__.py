"""The `bitrook` command. No rule of chess is decided here."""


def main() -> None:
    from .app import run

    run()
