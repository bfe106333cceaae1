"""A pytest plugin that tries each fault in a fork of one session, on the tests that reach it."""

import builtins
import gc
import os
import pickle
import resource
import signal
import tempfile
import time
from collections import defaultdict

import pytest
from _pytest.runner import runtestprotocol

_SURVIVED = 255
_MOST_BYTES = 2**31


class Trial:
    def __init__(self, functions, faults, seconds, out):
        """No fault gets more than `seconds` of tests, which can only let more of them through."""
        self._functions, self._faults, self._seconds = functions, faults, seconds
        self._killer = None  # in a fork, the place of the test that is running
        self._out = out  # a descriptor that pytest does not capture
        self.survived = 0

    def pytest_runtestloop(self, session):
        assert not session.testsfailed, "some tests could not be collected"
        self._tests = session.items
        gc.freeze()
        with tempfile.TemporaryFile() as file:
            assert not _forked(self._survey, file), "the tests fail as they are"
            file.seek(0)
            self._times, reaching = pickle.load(file)
        for fault in self._faults:
            tests = reaching[f"{fault.function.name}:{fault.statement}"]
            chosen, spent = [], 0
            for test in tests[:_SURVIVED]:
                if spent + self._times[test] <= self._seconds or not chosen:
                    chosen.append(test)
                    spent += self._times[test]
            place = _forked(self._try, fault, chosen)
            if place == _SURVIVED:
                self.survived += 1
                os.write(self._out, f"{fault}{'' if tests else '  (not reached)'}\n".encode())
            elif 0 < place < len(chosen):
                tests.insert(0, tests.pop(tests.index(chosen[place])))
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if self._killer is not None and call.excinfo:
            os._exit(self._killer)

    def _survey(self, file):
        """Each test's time, and each statement's tests: first those that do little else."""
        met, times, reaching = set(), [], defaultdict(list)
        builtins.met = met.add
        for function in self._functions:
            function.report_lines()
        for number, test in enumerate(self._tests):
            began = time.process_time()
            if any(report.failed for report in runtestprotocol(test, log=False)):
                os.write(self._out, f"{test.nodeid} fails\n".encode())
                return 1
            times.append(time.process_time() - began)
            while met:
                reaching[met.pop()].append(number)
        for tests in reaching.values():
            tests.sort(key=times.__getitem__)
        pickle.dump((times, reaching), file)
        file.flush()
        return 0

    def _try(self, fault, tests):
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
        fault.plant()
        for self._killer, test in enumerate(tests):
            signal.setitimer(signal.ITIMER_PROF, 0.3 + 3 * self._times[test])  # an endless loop
            runtestprotocol(self._tests[test], log=False)
        return _SURVIVED


def _forked(work, *arguments):
    """Its exit status, which is below 0 after a signal."""
    child = os.fork()
    if not child:
        try:
            os._exit(work(*arguments))
        finally:
            os._exit(_SURVIVED)  # a fault that could not be planted must not pass for caught
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
