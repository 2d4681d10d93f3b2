"""The types of a node's tensors, so that `types` and a limit on a type speak of the same thing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from opmatrix.core.definitions import Definition, Parameter
from opmatrix.diff.proof.formulas import Formula, Variable, disjunction, every, some
from opmatrix.diff.proof.scales import ABSENT, VALUES
from opmatrix.diff.proof.subjects import type_scale
from opmatrix.limits.kinds import parameter_of
from opmatrix.limits.subject import Subject
from opmatrix.spec.support import PRINCIPAL

Casts = Mapping[str, str]


class TensorTypes:
    """A variable for each type variable of one version of an operator."""

    def __init__(self, definition: Definition | None) -> None:
        self.scale = type_scale(definition)
        self._definition = definition
        self._inputs = (definition.inputs or ()) if definition else ()
        self._outputs = (definition.outputs or ()) if definition else ()
        self._variables: dict[str, Variable] = {}
        self._other_inputs = Variable(VALUES, is_single=False)

    def within(self, variable: str, names: Iterable[str], casts: Casts) -> Formula:
        """Every tensor of the type variable has one of these types, once it is cast."""
        cells = self.before_casts(self.scale.cells_of(names), casts)
        return every(self._variable(variable), cells | ABSENT)

    def has(self, variable: str, name: str) -> Formula:
        """A tensor of the type variable has this type."""
        return some(self._variable(variable), self.scale.cells_of([name]))

    def calls_for(self, casts: Casts) -> Formula:
        """An input has a type that the runtime converts."""
        cells = self.scale.cells_of(casts)
        variables = []
        for parameter in self._inputs:
            variables.append(self._variable_of(parameter, self._inputs) or self._other_inputs)
        return disjunction(some(item, cells) for item in variables or [self._other_inputs])

    def before_casts(self, cells: int, casts: Casts) -> int:
        """The types that are among these once they are cast."""
        found = cells & ~self.scale.cells_of(casts)
        for source, target in casts.items():
            if cells & self.scale.cells_of([target]):
                found |= self.scale.cells_of([source])
        return found

    def variables_of(self, subject: Subject) -> list[Variable]:
        """Those that give the types of just the tensors that a subject names, if any do."""
        side = self._inputs if subject.root == "input" else self._outputs
        if subject.is_group:
            if not (self._definition and self._definition.types):
                return []
            named = [item for item in side if subject.name in ("*", f"@{item.role}")]
        else:
            parameter = parameter_of(subject, self._definition)
            # A variadic parameter may have no tensor at this position.
            if parameter is None or (parameter.variadic and subject.position):
                return []
            named = [parameter]
        found = [self._variable_of(parameter, named) for parameter in named]
        if None in found or (named[:1] and named[0].variadic and not self._is_typed()):
            return []
        return list(dict.fromkeys(filter(None, found)))

    def _is_typed(self) -> bool:
        return self._definition is not None and bool(self._definition.types)

    def _variable_of(self, parameter: Parameter, named: Iterable[Parameter]) -> Variable | None:
        """None unless one of the named parameters is given whenever the variable has a type."""
        name = self._type_variable(parameter)
        if name is None or not self._variable(name).is_single:
            return None
        is_given = any(self._type_variable(item) == name and self._is_given(item) for item in named)
        if is_given or len(self._holders(name)) == 1:
            return self._variable(name)
        return None

    def _variable(self, name: str) -> Variable:
        if name not in self._variables:
            holders = self._holders(name)
            admitted = self._definition.types.get(name, ()) if self._definition else ()
            cells = self.scale.cells_of(admitted) or VALUES
            if not any(map(self._is_given, holders)):
                cells |= ABSENT
            # The tensors that pass through a loop or a branch share a variable, but not a type.
            is_single = name == PRINCIPAL or any(not item.variadic for item in holders)
            self._variables[name] = Variable(cells, is_single)
        return self._variables[name]

    def _holders(self, name: str) -> list[Parameter]:
        parameters = (*self._inputs, *self._outputs)
        return [parameter for parameter in parameters if self._type_variable(parameter) == name]

    def _type_variable(self, parameter: Parameter) -> str | None:
        if self._is_typed():
            return parameter.type
        return PRINCIPAL if parameter is self._principal_input() else None

    def _principal_input(self) -> Parameter | None:
        """Where a set has no type variables, `types` speaks of the first input that is data."""
        data = [parameter for parameter in self._inputs if parameter.role == "data"]
        count = 2 if self._inputs and self._inputs[0].name == "condition" else 1
        if len(data) < count or not all(map(self._is_given, data[:count])):
            return None
        return data[count - 1]

    def _is_given(self, parameter: Parameter) -> bool:
        """Whether every valid node has such a tensor."""
        if parameter.optional:
            return False
        return not parameter.variadic or parameter in (*self._inputs[:1], *self._outputs[:1])
