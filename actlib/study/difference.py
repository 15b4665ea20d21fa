"""One rule against another: is either clearly ahead?"""

from dataclasses import dataclass
from typing import NamedTuple

from actlib.display import Report, Table, fixed
from actlib.language import _
from actlib.rules import Rule
from actlib.study.interval import ONE_IMAGE, has_spread, mean_and_interval
from actlib.study.runs import Runs


class Verdict(NamedTuple):
    winner: Rule | None
    brief: str
    in_full: str


@dataclass(frozen=True, repr=False)
class Difference(Report):
    """A rule's accuracy minus the baseline's, averaged over seeds, with its 95% interval."""

    runs: Runs
    baseline_runs: Runs
    comparisons: int  # how many the study makes

    @property
    def rule(self) -> Rule:
        return self.runs.rule

    @property
    def baseline(self) -> Rule:
        return self.baseline_runs.rule

    @property
    def mean(self) -> float:
        return self._estimate()[0]

    @property
    def low(self) -> float:
        return self._estimate()[1]

    @property
    def high(self) -> float:
        return self._estimate()[2]

    @property
    def diverged(self) -> int:
        return int(self.runs.diverged.sum() + self.baseline_runs.diverged.sum())

    @property
    def winner(self) -> Rule | None:
        """The rule that is clearly ahead, or None."""
        return self.verdict().winner

    def _estimate(self) -> tuple[float, float, float]:
        return mean_and_interval(self.runs.accuracy - self.baseline_runs.accuracy, self.comparisons)

    def verdict(self) -> Verdict:
        mean, low, high = self._estimate()
        leader = self.runs if mean > 0 else self.baseline_runs
        unclear = _("no clear difference")
        if not (self.runs.learned or self.baseline_runs.learned):
            why = _("No winner: neither rule learned to do better than guessing.")
            return Verdict(None, _("neither learned"), why)
        if low <= 0 <= high:
            return Verdict(None, unclear, _("The interval holds 0: no clear difference."))
        if not has_spread(self.runs.accuracy - self.baseline_runs.accuracy):
            why = _("No winner: every seed gave the same difference, so its spread is unknown.")
            return Verdict(None, _("spread unknown"), why)
        if min(abs(low), abs(high)) < ONE_IMAGE / 2:
            why = _("The interval comes within half an image of 0: no clear difference.")
            return Verdict(None, unclear, why)
        if not leader.learned:
            why = _("No winner: {rule} has the higher mean, but its typical run did not learn.")
            return Verdict(None, unclear, why.format(rule=leader.rule))
        why = _("The interval leaves out 0: {rule} scored higher in this setting.")
        brief = _("ahead") if leader is self.runs else _("behind")
        return Verdict(leader.rule, brief, why.format(rule=leader.rule))

    def ends(self) -> str:
        return f"[{fixed(self.low, 4)}, {fixed(self.high, 4)}]"

    def parts(self) -> list[str]:
        return [
            _("Paired difference in accuracy, {rule} minus {baseline}:").format(
                rule=self.rule, baseline=self.baseline
            ),
            _("Mean {mean}, 95% interval {ends}.").format(
                mean=fixed(self.mean, 4), ends=self.ends()
            ),
            self.verdict().in_full,
            *self.baseline_runs.troubles(),
            *self.runs.troubles(),
            limits(self.comparisons),
        ]


class Differences(Report, tuple[Difference, ...]):
    """A tuple of differences from one baseline, which shows as one table."""

    def parts(self) -> list[str | Table]:
        if not self:
            return [_("There is only one rule, so nothing is compared.")]
        if len(self) == 1:
            return [*self[0].parts()]
        every_rule = [self[0].baseline_runs, *(difference.runs for difference in self)]
        troubles = [line for runs in every_rule for line in runs.troubles()]
        rows = [[repr(d.rule), fixed(d.mean, 4), d.ends(), d.verdict().brief] for d in self]
        return [
            _("Paired difference in accuracy, each rule minus {baseline}:").format(
                baseline=self[0].baseline
            ),
            Table([_("rule"), _("mean"), _("95% interval"), _("verdict")], rows),
            *troubles,
            limits(len(self)),
        ]


def limits(comparisons: int) -> str:
    if comparisons == 1:
        return _("The interval covers the choice of seeds on this data only.")
    several = _(
        "Comparisons made: {count}. The intervals are widened to hold together at 95% "
        "(Bonferroni). They cover the choice of seeds on this data only."
    )
    return several.format(count=comparisons)
