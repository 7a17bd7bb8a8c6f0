"""The loops of a graph, found in one pass and without recursion (Tarjan's algorithm)."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def components(graph: Mapping[T, Iterable[T]]) -> Iterator[list[T]]:
    """The groups of nodes that can all reach one another. Each comes after every group that it leads to."""
    low: dict[T, int] = {}
    """For an open node, the lowest index on the stack that it can reach."""
    stack: list[T] = []
    closed = len(graph)
    for root in graph:
        if root in low:
            continue
        path = [(root, iter(graph[root]), 0)]
        low[root] = 0
        stack.append(root)
        while path:
            node, onward, index = path[-1]
            for other in onward:
                if other not in low:
                    low[other] = len(stack)
                    path.append((other, iter(graph[other]), len(stack)))
                    stack.append(other)
                    break
                low[node] = min(low[node], low[other])
            else:
                path.pop()
                if low[node] == index:
                    group, stack[index:] = stack[index:], []
                    low.update(dict.fromkeys(group, closed))
                    yield group
                else:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
