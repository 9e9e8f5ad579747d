"""What happens in the towns on the extra boards: their tracks, bosses, raids and martial law."""

from game.engine import fact, replace
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, MonsterToken


@fact("town_track_moved")
class TownTrackMoved(ArkhamEvent):
    town: str
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        if level := state.tracks.pop(self.town, 0) + self.amount:
            state.tracks[self.town] = level


@fact("boss_rose")
class BossRose(ArkhamEvent):
    """A town's boss appears. It comes from no cup."""

    monster: int
    kind: str
    space: str

    def apply(self, state: ArkhamState) -> None:
        state.monsters[self.monster] = MonsterToken(self.kind, self.space)
        state.monsters_drawn = self.monster + 1


@fact("guise_drawn")
class GuiseDrawn(ArkhamEvent):
    kind: str
    guise: int

    def apply(self, state: ArkhamState) -> None:
        assert state.combat
        state.combat = replace(state.combat, guise=self.guise)


@fact("boss_defeated")
class BossDefeated(ArkhamEvent):
    """A boss is beaten. It is no trophy, and may rise again."""

    seat: int
    monster: int
    kind: str

    def apply(self, state: ArkhamState) -> None:
        del state.monsters[self.monster]


@fact("evidence_given")
class EvidenceGiven(ArkhamEvent):
    """An investigator pays one clue towards a raid."""

    seat: int
    town: str
    district: str

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].clues -= 1
        state.raid[self.district] = state.raid.get(self.district, 0) + 1


@fact("evidence_found")
class EvidenceFound(ArkhamEvent):
    """A raid gains a piece of evidence that is not a clue."""

    town: str
    district: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.raid[self.district] = state.raid.get(self.district, 0) + 1


@fact("jailbreak_tried")
class JailbreakTried(ArkhamEvent):
    seat: int
    town: str


@fact("raid_launched")
class RaidLaunched(ArkhamEvent):
    town: str
    districts: tuple[str, ...]

    def apply(self, state: ArkhamState) -> None:
        for district in self.districts:
            del state.raid[district]


@fact("martial_law_declared")
class MartialLawDeclared(ArkhamEvent):
    town: str

    def apply(self, state: ArkhamState) -> None:
        state.martial_law += (self.town,)
