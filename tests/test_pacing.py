"""Long work pauses at its checkpoints, and what is built once stays right across pauses."""

import pytest

from kinscope import pacing
from kinscope.pacing import checkpoint, once, paced, pausing_with


@pytest.fixture(autouse=True)
def every_checkpoint_pauses(monkeypatch):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", -1)


class Owner:
    builds = 0

    @once
    def column(self, size):
        self.builds += 1
        return list(paced(range(size), "Building", 2))


def stop(*_):
    raise InterruptedError


def test_paced_work_yields_everything_and_reports_its_progress():
    reports = []
    with pausing_with(lambda *report: reports.append(report)):
        assert list(paced(range(8), "Counting", 2)) == list(range(8))
    checkpoint("After the request")
    assert reports == [("Counting", done) for done in (0, 0.25, 0.5, 0.75)]


def test_there_is_no_pause_within_a_slice(monkeypatch):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", 3600)
    with pausing_with(stop):
        assert list(paced(range(4), "Counting", 1)) == [0, 1, 2, 3]


def test_work_gets_its_own_pause_back_after_another_request():
    pauses = []

    def run_another(label, _):
        pauses.append(("long", label))
        with pausing_with(lambda label, _: pauses.append(("quick", label))):
            checkpoint("inner")

    with pausing_with(run_another):
        checkpoint("first")
        checkpoint("second")
    assert pauses == [("long", "first"), ("quick", "inner"), ("long", "second"), ("quick", "inner")]


def test_a_column_is_built_once_for_each_owner_and_argument():
    owner, other = Owner(), Owner()
    assert owner.column(3) is owner.column(3)
    assert owner.column(2) == other.column(2) == [0, 1]
    assert (owner.builds, other.builds) == (2, 1)


def test_a_build_that_was_stopped_leaves_nothing_half_made():
    owner = Owner()
    with pytest.raises(InterruptedError), pausing_with(stop):
        owner.column(5)
    assert owner.column(5) == [0, 1, 2, 3, 4]


def test_a_second_request_waits_for_a_paused_build_and_can_give_up():
    owner = Owner()

    def second_request(*_):
        with pytest.raises(InterruptedError), pausing_with(stop):
            owner.column(3)

    with pausing_with(second_request):
        assert owner.column(3) == [0, 1, 2]
    assert owner.builds == 1


def test_a_default_argument_shares_the_result_that_it_would_give():
    class Owner:
        @once
        def rows(self, first, kinds=()):
            return [first, *kinds]

    owner = Owner()
    assert owner.rows(1) is owner.rows(1, ())
    assert owner.rows(1, (2,)) == [1, 2]


def test_a_long_job_that_only_waits_is_not_reported_as_working():
    """Or the spare-time work that it waits for would never get its turn."""
    owner, heard = Owner(), []

    def wait_for_the_column(work, done):
        def listen(work, done):
            heard.append(work)
            raise InterruptedError

        with (
            pausing_with(listen),
            pacing.reported_as("Writing", lambda: 0.5),
            pytest.raises(InterruptedError),
        ):
            owner.column(2)

    with pausing_with(wait_for_the_column):
        owner.column(2)
    assert heard == [None]
