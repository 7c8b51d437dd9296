"""The most played openings, and how White scores in them: python opening_statistics.py GAMES"""

import sys

import duckdb

from bitrook.data import read_games

games = read_games(sys.argv[1:], columns=["moves", "Result"], where='Result != "*"')
sys.stdout.reconfigure(encoding="utf-8")  # Windows would give a file its code page
duckdb.sql("""
    select
        array_to_string(moves[1:2], ' ') as opening,
        count(*) as games,
        round(100 * avg(case Result when '1-0' then 1 when '0-1' then 0 else 0.5 end)) as white
    from games
    where len(moves) >= 2
    group by opening
    order by games desc, opening
    limit 10
""").show()
