"""A cache for values that differ greatly in size, which a count of entries would not bound."""

from typing import Generic, TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class WeighedCache(Generic[KeyT, ValueT]):
    """Starts afresh whenever its values come to weigh more than `capacity`."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._weight = 0
        self._values: dict[KeyT, ValueT] = {}

    def __getitem__(self, key: KeyT) -> ValueT:
        return self._values[key]

    def keep(self, key: KeyT, value: ValueT, weight: int) -> ValueT:
        if self._weight + weight > self._capacity:
            self._values.clear()
            self._weight = 0
        if weight <= self._capacity:
            self._values[key] = value
            self._weight += weight
        return value
