#include "app/python/bindings.h"
#include "core/evolution/foreign_code.h"
#include "core/support/parallel.h"

#include <csignal>

namespace lifebench::python {
namespace {

template <typename Number> std::vector<Number> numbersIn(const py::object& array) {
    const py::array_t<Number, py::array::c_style | py::array::forcecast> numbers(array);
    return {numbers.data(), numbers.data() + numbers.size()};
}

class PythonCode final : public evolution::ForeignCode {
public:
    explicit PythonCode(py::handle code) : m_code(code) {}

    std::vector<double> score(const QString& choice, std::span<const double> genomes, const evolution::Bounds& bounds,
                              std::size_t objectives) override {
        const py::gil_scoped_acquire lock;
        return numbersIn<double>(
            m_code.attr("score")(choice, arrayOf(genomes, bounds.low.size()), !bounds.areReal(), objectives));
    }

    std::vector<std::size_t> select(const QString& choice, std::span<const double> fitness, std::size_t count,
                                    Seed seed) override {
        const py::gil_scoped_acquire lock;
        return numbersIn<std::size_t>(m_code.attr("select")(choice, arrayOf(fitness), count, seed));
    }

    void start(const QString& choice, const evolution::Bounds& bounds, std::span<const double> settings,
               Seed seed) override {
        constexpr std::array kinds{"real", "integer", "bits", "permutation"};
        const py::gil_scoped_acquire lock;
        m_code.attr("start")(choice, kinds.at(static_cast<std::size_t>(bounds.kind)), arrayOf(bounds.low),
                             arrayOf(bounds.high), arrayOf(settings), seed);
    }

    std::vector<double> ask() override {
        const py::gil_scoped_acquire lock;
        return numbersIn<double>(m_code.attr("ask")());
    }

    Told tell(std::span<const double> rows, std::size_t objectives) override {
        const py::gil_scoped_acquire lock;
        const auto [batch, population] =
            m_code.attr("tell")(arrayOf(rows, objectives)).cast<std::pair<std::size_t, std::size_t>>();
        return {batch, population};
    }

private:
    [[nodiscard]] bool has(const QString& choice) const override {
        const py::gil_scoped_acquire lock;
        return !m_code.is_none() && m_code.attr("has")(choice).cast<bool>();
    }

    py::handle m_code;
};

Interrupt ctrlCPressed;
std::atomic<PyOS_sighandler_t> pythonsHandler;

void noteCtrlC(int number) {
    ctrlCPressed.request();
    pythonsHandler.load()(number);
}

/// Python only notes a signal until its own code runs again, and one step of a large world can take seconds.
/// As in Python, only the main thread is stopped.
class CtrlC {
public:
    CtrlC()
        : m_isMainThread(py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>() ==
                         PyThread_get_thread_ident()) {
        const PyOS_sighandler_t present = PyOS_getsig(SIGINT);
        m_listens = m_isMainThread && present != SIG_IGN && present != SIG_DFL && present != noteCtrlC;
        if (m_listens) {
            pythonsHandler = present;
            PyOS_setsig(SIGINT, noteCtrlC);
        }
    }

    ~CtrlC() {
        if (m_listens && PyOS_getsig(SIGINT) == noteCtrlC) {
            PyOS_setsig(SIGINT, pythonsHandler);
        }
        if (m_isMainThread) {
            ctrlCPressed.clear();
        }
    }

    Q_DISABLE_COPY_MOVE(CtrlC)

    [[nodiscard]] const Interrupt& interrupt() const { return m_isMainThread ? ctrlCPressed : m_never; }

private:
    bool m_isMainThread;
    bool m_listens;
    Interrupt m_never;
};

} // namespace

py::array_t<double> arrayOf(std::span<const double> cells, std::optional<std::size_t> width) {
    const std::vector shape =
        width ? std::vector{cells.size() / std::max<std::size_t>(*width, 1), *width} : std::vector{cells.size()};
    return py::array_t<double>(shape, cells.data());
}

void inCore(const py::object& code, int threads, const std::function<bool(const Interrupt&)>& work) {
    PythonCode own(code);
    for (bool done = false; !done;) {
        const CtrlC ctrlC;
        if (PyErr_CheckSignals() != 0) {
            throw py::error_already_set();
        }
        const py::gil_scoped_release unlocked;
        if (threads == 0) {
            done = work(ctrlC.interrupt());
        } else {
            withThreads(threads, [&] { done = work(ctrlC.interrupt()); });
        }
    }
}

} // namespace lifebench::python
