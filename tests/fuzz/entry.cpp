// libFuzzer's way in. LIFEBENCH_READER names the reader, and its seeds are put in the corpus folder that is given.

#include "core/support/error.h"
#include "core/support/files.h"
#include "tests/fuzz/readers.h"

#include <QDir>

#include <cstdint>
#include <cstdlib>
#include <span>

namespace {

const lifebench::testing::FuzzedReader& chosenReader() {
    static const auto& chosen = []() -> const lifebench::testing::FuzzedReader& {
        QByteArrayList names;
        for (const auto& reader : lifebench::testing::fuzzedReaders()) {
            if (qgetenv("LIFEBENCH_READER") == reader.name) {
                return reader;
            }
            names << reader.name;
        }
        qCritical("Set LIFEBENCH_READER to one of: %s", names.join(' ').constData());
        std::_Exit(2);
    }();
    return chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer fixes these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const QByteArrayList seeds = chosenReader().seeds();
    for (const char* argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        for (qsizetype index = 0; index < seeds.size() && QDir(argument).exists(); ++index) {
            lifebench::writeFile(QDir(argument).filePath("seed-" + QString::number(index)), seeds[index]);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosenReader().read(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const lifebench::InputError&) {
        return 0; // A refusal is the right answer to most of what it tries.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
