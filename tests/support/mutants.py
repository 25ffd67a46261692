"""Gets a card's definition wrong in each small way in turn, to see whether its tests notice."""

import dataclasses
import runpy
from collections import defaultdict
from itertools import chain

_REQUIRED = dataclasses.MISSING


def covers(*names):
    """Marks a test as one of those that show what these cards do. Takes printed names too."""

    def mark(test):
        test.covers = names
        return test

    return mark


def checks_by_card(paths):
    """The tests marked `covers`. A parametrised one names its card in a parameter called `card`."""
    found = defaultdict(list)
    for path in paths:
        for test in runpy.run_path(str(path)).values():
            for arguments in _cases(test) if hasattr(test, "covers") else ():
                for name in (*test.covers, *filter(None, [arguments.get("card")])):
                    found[name].append((test, arguments))
    return found


def _cases(test):
    cases = [{}]
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize":
            names, rows = mark.args
            if isinstance(names, str):
                names, rows = [names], [[row] for row in rows]
            cases = [case | dict(zip(names, row, strict=True)) for case in cases for row in rows]
    return cases


def unnoticed(card, faults, checks, put_in_play):
    """The faults that none of a card's checks fails for."""
    own, found, catchers = checks[card.name] + checks[card.printed_name], set(), []
    for fault, mutant in faults.items():
        put_in_play(mutant)
        # What caught the last fault is likely to catch the next.
        others = (check for check in own if check not in catchers)
        catcher = next(filter(_fails, chain(reversed(catchers), others)), None)
        if catcher is None:
            found.add(fault)
        elif catcher not in catchers:
            catchers.append(catcher)
    put_in_play(card)
    for test, arguments in catchers:  # one that always fails has shown nothing
        test(**arguments)
    return found


def _fails(check):
    test, arguments = check
    try:
        test(**arguments)
    except Exception:
        return True
    return False


def mutants(record, spared):
    """Yields a fault's name, and the record with that fault, for each field at any depth.

    An entry of a list is dropped, a number is one higher and one lower, and a field is left to its
    default. `spared(record)` names the fields to leave as they are, but for what they contain.
    """
    for field, default in _defaults(record).items():
        value = getattr(record, field)
        faults = [*_faults_within(value, spared)]
        if field not in spared(record):
            faults += _faults_of(value, default)
        for fault, wrong in faults:
            yield field + fault, _replace(record, field, wrong)


def _faults_of(value, default):
    if value == default:
        return
    if type(value) is int:
        yield " + 1", value + 1
        if value - 1 != default:
            yield " - 1", value - 1
    if _is_list(value) and len(value) > 1:
        for index in range(len(value)):
            yield f"[{index}] dropped", value[:index] + value[index + 1 :]
    if _is_list(value) and default in (_REQUIRED, ()):
        yield " emptied", ()
    elif default is not _REQUIRED:
        yield " dropped", default


def _faults_within(value, spared):
    if _is_record(value):
        for fault, wrong in mutants(value, spared):
            yield f".{fault}", wrong
    elif _is_list(value):
        for index, entry in enumerate(value):
            faults = [*_faults_within(entry, spared)]
            if _is_list(entry):
                faults += _faults_of(entry, ())
            for fault, wrong in faults:
                yield f"[{index}]{fault}", (*value[:index], wrong, *value[index + 1 :])


def _is_list(value):
    return type(value) is tuple


def _is_record(value):
    return dataclasses.is_dataclass(value) or hasattr(value, "_fields")


def _defaults(record):
    if dataclasses.is_dataclass(record):
        return {field.name: field.default for field in dataclasses.fields(record)}
    return {name: record._field_defaults.get(name, _REQUIRED) for name in record._fields}


def _replace(record, field, value):
    if dataclasses.is_dataclass(record):
        return dataclasses.replace(record, **{field: value})
    return record._replace(**{field: value})
