#include "app/python/bindings.h"
#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/text/delimited_text.h"

namespace lifebench::python {
namespace {

/// The two kinds that the command line tells apart by its exit status.
void translateError(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
        PyErr_SetString(PyExc_ValueError, error.what());
    } catch (const Error& error) {
        PyErr_SetString(PyExc_OSError, error.what());
    }
}

/// What textCell was given, from what a reader of CSV has made of its result.
QString textInCell(QString cell) {
    DelimitedText(u'"' + cell.replace("\"", "\"\"") + u'"').forEachRow([&](TextRow& row) {
        cell = row.cells.value(0);
        return false;
    });
    return cell;
}

void bindAll(py::module_& module) {
    py::register_local_exception_translator(translateError);
    module.attr("version") = LIFEBENCH_VERSION;
    module.attr("max_threads") = maxThreads;
    module.def("text_in_cell", textInCell);
    py::class_<World>(module, "World")
        .def(py::init(
            [](const QString& source, std::optional<Seed> seed, const QStringList& assignments, const QString& name) {
                return World{{.source = source, .seed = seed, .assignments = assignments}, name};
            }))
        .def("check", [](const World& self) { std::ignore = openAsRequested(self.request); });
    bindRuns(module);
    bindFindings(module);
    bindExperiments(module);
}

} // namespace
} // namespace lifebench::python

PYBIND11_MODULE(_core, module) { // NOLINT
    lifebench::python::bindAll(module);
}
