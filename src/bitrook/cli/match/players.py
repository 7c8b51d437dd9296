"""Engines and their options, as the command line names them."""

import typer

from ...match.settings import Player


def option_list(flag: str, whose: str) -> typer.models.OptionInfo:
    return typer.Option(
        flag, metavar="NAME=VALUE", help=f"An engine option for {whose}; repeatable."
    )


def read_players(commands: list[str], common: list[str], numbered: list[str]) -> list[Player]:
    options = {str(number): [*common] for number in range(1, len(commands) + 1)}
    for text in numbered:
        number, _, option = text.partition(":")
        if number not in options:
            form = f"N:NAME=VALUE, with N from 1 to {len(commands)}"
            raise typer.BadParameter(f"write --option-for as {form}, not {text!r}")
        options[number].append(option)
    return list(map(Player, commands, map(read_options, options.values())))


def read_options(texts: list[str] | None) -> dict[str, str]:
    options = {}
    for text in texts or []:
        name, equals, value = text.partition("=")
        if not equals:
            raise typer.BadParameter(f"write an option as NAME=VALUE, not {text!r}")
        options[name.strip()] = value.strip()
    return options
