import multiprocessing
import time

import pytest

from game.lab import workers


def test_results_come_in_order_without_all_seeds_being_handed_out():
    with pytest.raises(KeyboardInterrupt), workers.results(hex, range(10**15), 2) as results:
        first = [next(results) for _ in range(1000)]
        raise KeyboardInterrupt
    assert first == [hex(number) for number in range(1000)]


def test_ctrl_c_ends_workers_in_the_middle_of_their_work():
    """The second seed would sleep for a day."""
    day = 86_400
    with (
        pytest.raises(KeyboardInterrupt),
        workers.results(time.sleep, range(0, day + 1, day), 2) as results,
    ):
        next(results)
        running = multiprocessing.active_children()
        raise KeyboardInterrupt
    assert running
    assert not any(worker.is_alive() for worker in running)


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ValueError, match="range"), workers.results(chr, range(-1, 1), 2) as results:
        list(results)
