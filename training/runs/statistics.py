"""What the plan needs to know about the data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from training.datasets.samples import SampleSet, SetInfo, ordered_labels


@dataclass(frozen=True)
class DataStatistics:
    labels: tuple[str, ...]
    """Of all splits."""
    class_counts: dict[str, int]
    """Of the training split, for each class that has samples there."""

    @property
    def samples(self) -> int:
        return sum(self.class_counts.values())


def statistics_of(sets: Sequence[SampleSet]) -> DataStatistics:
    everywhere, training = (
        sum((Counter(samples.class_counts(split)) for samples in sets), Counter())
        for split in ("all", "train")
    )
    return DataStatistics(ordered_labels(everywhere), dict(training))


def estimated_statistics(infos: Sequence[SetInfo]) -> DataStatistics:
    """To show a plan before any set is opened: as if all classes were of one size."""
    counts: Counter[str] = Counter()
    for info in infos:
        counts += Counter({label: -(-info.samples // len(info.labels)) for label in info.labels})
    return DataStatistics(ordered_labels(counts), dict(counts))
