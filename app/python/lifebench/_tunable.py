"""The settings that an algorithm of one's own lists in its class attribute `tunable`."""
import functools
import inspect
import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Mapping


@dataclass(frozen=True)
class Tunable:
    name: str
    low: float
    high: float
    logarithmic: bool
    whole: bool
    default: float

    def text(self) -> str:
        """As an entry of the parameter `own_ranges`."""
        words = [self.name, repr(self.low), repr(self.high)]
        return " ".join(words + ["log"] * self.logarithmic + ["whole"] * self.whole)


def unbound(algorithm: Any) -> tuple[Any, dict[str, Any]]:
    """The class itself, and the settings that a `functools.partial` has fixed."""
    if isinstance(algorithm, functools.partial) and not algorithm.args:
        return algorithm.func, algorithm.keywords
    return algorithm, {}


def tunables_of(algorithm: Any) -> list[Tunable]:
    kind, fixed = unbound(algorithm)
    return [read_range(kind, name, entry) for name, entry in getattr(kind, "tunable", {}).items() if name not in fixed]


def with_own_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Those settings that the algorithm lists are fixed in it, and so are not tuned."""
    algorithm: Any = settings.get("algorithm")
    fixed = {each.name: settings[each.name] for each in tunables_of(algorithm) if each.name in settings}
    rest = {key: value for key, value in settings.items() if key not in fixed}
    return {**rest, "algorithm": functools.partial(algorithm, **fixed)} if fixed else rest


def read_range(algorithm: Any, name: str, entry: Any) -> Tunable:
    low, high, *rest = entry if isinstance(entry, (tuple, list)) and len(entry) > 1 else (None, None)
    logarithmic = rest == ["log"]
    are_numbers = all(isinstance(end, Real) and math.isfinite(end) for end in (low, high))
    if not (name.isidentifier() and are_numbers and low < high and (low > 0 if logarithmic else not rest)):
        raise ValueError(f'{algorithm.__name__}.tunable["{name}"] is {entry!r}, but must be (low, high), '
                         'or (low, high, "log") with a low above 0')
    declared = inspect.signature(algorithm).parameters.get(name)
    has_default = declared is not None and declared.default is not declared.empty
    default = declared.default if declared and has_default else getattr(algorithm, name, None)
    whole = all(isinstance(number, Integral) for number in (low, high, low if default is None else default))
    if default is None:
        middle = math.sqrt(low * high) if logarithmic else (low + high) / 2
        default = round(middle) if whole else middle
    return Tunable(name, float(low), float(high), logarithmic, whole, float(default))


def instance_of(algorithm: Any, values: list[float], *arguments: object) -> Any:
    """Each value goes to the constructor's keyword of its name, or else replaces the class attribute."""
    kind, fixed = unbound(algorithm)
    settings = {each.name: round(value) if each.whole else value for each, value in zip(tunables_of(algorithm), values)}
    settings.update(fixed)
    declared = dict(inspect.signature(kind).parameters) if settings else {}
    takes_any = any(each.kind is each.VAR_KEYWORD for each in declared.values())
    attributes = {name: value for name, value in settings.items()
                  if name in getattr(kind, "tunable", ()) and not takes_any and name not in declared}
    keywords = {name: value for name, value in settings.items() if name not in attributes}
    return (type(kind.__name__, (kind,), attributes) if attributes else kind)(*arguments, **keywords)
