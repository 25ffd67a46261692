"""Which phrase tells of an effect on the structure, where its keys change what it means."""

from game.rules.inwo.grammar import Effect, Play, is_only


def form(effect: Effect, play: Play | None) -> str:
    """A key under `structure` in the rules text and the gists; empty if the plain one serves."""
    holds = _features(effect, play)
    return next((f"{effect.kind}_{name}" for name in holds if holds[name]), "")


def _features(effect: Effect, play: Play | None) -> dict[str, object]:
    like, picked = effect.like, play.pick if play else ()
    played = play and play.when
    match effect.kind:
        case "no_master":
            return {
                "at_all": effect.wholly,
                "unless": effect.during.unless,
                "rivals": is_only(like, "hostile"),
                "kept": is_only(like, "other"),
                "under": is_only(like, "self"),
            }
        case "any_side":
            return {"masters": like}
        case "foist":
            return {"played": played}
        case "reprieve":
            return {
                "usurping": like,
                "next_branch": picked and effect.further,
                "next": picked,
                "branch": effect.wholly and effect.further,
                "wholly": effect.wholly,
                "devastated": effect.to == "owner" and played,
                effect.to: effect.to in ("hand", "uncontrolled", "owner"),
            }
        case "replace":
            on_top = effect.source == "top"
            return {"top_out": on_top and effect.to != "discards", "top": on_top, "merged": like}
        case "move":
            return {"rivals": effect.whose, "anywhere": effect.further, "aside": like}
        case "rearrange":
            return {"everyone": effect.whose == "everyone"}
        case "take_over":
            return {"linked": effect.to == "link", "ready": effect.further}
        case "fetch":
            return {"copy": like, "hand": effect.source == "hand", "deck": effect.source == "deck"}
        case "cancel_plot":
            return {"aimed": play and play.aimed_at and picked}
        case "forge":
            return {"place": any("Place" in clause.traits for clause in picked)}
        case "set":
            return {"half": effect.half}
        case "gain":
            return {"alignments": like}
        case "recast":
            return {"blank": is_only(like, "self")}
        case "raise_goal":
            return {"own": effect.who}
        case "attack_bonus":
            return {
                "open": effect.source == "uncontrolled",
                "overseer": is_only(effect.during.target, "overseer"),
                "next": play and play.effect("reprieve") and picked,
                "halves": is_only(effect.during.leader, "twin"),
            }
        case "immune":
            foes = effect.during.attacker
            return {"plots": effect.wholly and foes and all(c.traits == ("Plot",) for c in foes)}
    return {}
