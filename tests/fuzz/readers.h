#pragma once

#include <QByteArrayList>

#include <vector>

namespace lifebench::testing {

/// One way into the program for bytes from outside. Whatever they are, `read` must return or throw InputError.
struct FuzzedReader {
    const char* name;
    void (*read)(const QByteArray& bytes);
    QByteArrayList (*seeds)(); ///< Inputs that it accepts.
};

const std::vector<FuzzedReader>& fuzzedReaders();

} // namespace lifebench::testing
