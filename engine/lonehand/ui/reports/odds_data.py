"""What `odds` has found, as JSON."""

from collections import Counter
from collections.abc import Callable

from lonehand.analysis.first_play.tally import FirstPlay, Spread, percentile
from lonehand.analysis.odds import Odds
from lonehand.analysis.sampling import estimate
from lonehand.story.steps import Step
from lonehand.story.story import Story
from lonehand.ui.reports.odds_tables import HeroOdds, challenge_name, choice_names
from lonehand.ui.reports.shortfall import shortfall_data


def odds_data(story: Story, results: list[HeroOdds]) -> dict[str, object]:
    return {
        "results": [
            {
                "hero": first.hero.name,
                "rules": first.hero.rules,
                "origin": origin,
                "first": _first(story, first),
                **(_best_and_blind(odds) if odds else {}),
            }
            for origin, first, odds in results
        ]
    }


def _first(story: Story, play: FirstPlay) -> dict[str, object]:
    def shares(of: Callable[[int, int], object]) -> dict[str, object]:
        counts = {"endings": play.endings, "scenes": play.scenes, "deeds": play.deeds}
        found: dict[str, object] = {
            key: {name: of(games, play.games) for name, games in each.items()} for key, each in counts.items()
        }
        found["challenges"] = [
            {
                **_where(story.steps[step]),
                "name": challenge_name(story, step),
                "tries": trial.tries,
                "met": of(trial.met, play.games),
                "won": of(trial.won, trial.tries),
                "died": of(trial.died, trial.tries),
                "left": of(trial.cut_short, trial.tries),
            }
            for step, trial in play.challenges.items()
        ]
        found["choices"] = [
            {**_where(story.steps[step]), "name": name, "taken": of(play.steps[step], play.games)}
            for step, name in choice_names(story).items()
        ]
        return found

    chances = {"win": play.win, "death": play.death, "stuck": play.stuck, "unfinished": play.unfinished}
    return {
        "games": play.games,
        **{name: chance.value for name, chance in chances.items()},
        **shares(lambda hits, tries: estimate(hits, 0, tries).value),
        "falls": [
            {"scene": scene, "ending": ending.scene if ending else None, "chance": games / play.games}
            for (scene, ending), games in play.falls.most_common()
        ],
        "health": _spread(play.health),
        "numbers": {slot.name: _spread(spread) for slot, spread in play.numbers.items()},
        "conditions": [
            {"scene": each.scene, "file": place.file, "line": place.line, "if": each.text}
            | {"times": each.looks, "held": each.held / each.looks}
            | {"numbers": {name: _spread(spread) for name, spread in each.numbers.items()}}
            for place, each in sorted(play.thresholds.items())
        ],
        "swing": play.swing,
        "length": {
            "words": _spread(play.words),
            "choices": _spread(play.choices),
            "minutes": _spread(play.minutes),
        },
        "interval": {
            **{name: chance[1:] for name, chance in chances.items()},
            **shares(lambda hits, tries: estimate(hits, 0, tries)[1:]),
        },
    }


def _where(step: Step) -> dict[str, object]:
    return {"scene": step.scene, "file": step.place.file, "line": step.place.line}


def _spread(spread: Spread) -> dict[str, float]:
    return {
        "least": min(spread),
        "low": percentile(spread, 0.1),
        "median": percentile(spread, 0.5),
        "high": percentile(spread, 0.9),
        "most": max(spread),
        "mean": sum(value * games for value, games in spread.items()) / spread.total(),
    }


def _best_and_blind(odds: Odds) -> dict[str, object]:
    blind = odds.blind
    chances = {"win": blind.win, "death": blind.death, "stuck": blind.stuck}
    best: dict[str, object] = {"win": odds.best.value}
    figures: dict[str, object] = {name: chance.value for name, chance in chances.items()}
    figures["endings"] = {scene: chance.value for scene, chance in blind.endings.items()}
    figures["falls"] = [
        {"scene": scene, "ending": ending.scene, "chance": chance}
        for (scene, ending), chance in Counter(blind.falls).most_common()
    ]
    if odds.excess is not None:
        best["interval"] = {"win": odds.best[1:]}
        endings = {scene: chance[1:] for scene, chance in blind.endings.items()}
        figures["interval"] = {**{name: chance[1:] for name, chance in chances.items()}, "endings": endings}
        figures["games"] = blind.games
    return {
        "exact": odds.excess is None,
        "states": odds.states,
        "best": best,
        "blind": figures,
        **shortfall_data(odds.excess),
    }
