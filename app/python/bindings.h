#pragma once

#include "app/python/casters.h"
#include "core/formats/world_request.h"

#include <span>

// The compiled part of the Python package. lifebench/_core.pyi declares it for that side, which checks the numbers.
namespace lifebench::python {

namespace py = pybind11;

/// A request, with the name that a problem of the user's own gives its preset.
struct World {
    WorldRequest request;
    QString name;
};

/// A copy, with `width` in a row; or in one dimension.
py::array_t<double> arrayOf(std::span<const double> cells, std::optional<std::size_t> width = {});

/// Calls into the core without the interpreter's lock, on this thread, and with `threads` behind it unless that is 0.
/// `code` is an OwnCode, or None. Ctrl+C raises the interrupt, and `work` then returns false. It is called again
/// if Python's handler of the signal raises nothing.
void inCore(const py::object& code, int threads, const std::function<bool(const Interrupt&)>& work);

void bindRuns(py::module_& module);
void bindExperiments(py::module_& module);
void bindFindings(py::module_& module);

} // namespace lifebench::python
