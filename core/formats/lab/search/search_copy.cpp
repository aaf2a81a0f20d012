#include "core/formats/lab/search/search_copy.h"

#include "core/formats/lab/search/migration_of_searches.h"
#include "core/formats/lab/search/search_journal.h"
#include "core/support/packed.h"

#include <QCborArray>
#include <QCborMap>

namespace lifebench {
namespace {

/// The body is CBOR.
QByteArray sealedCopy(const QByteArray& body) {
    return "lifebench screening 1\n" + hashOf(body).toLatin1() + body;
}

} // namespace

QByteArray SearchCopy::bytes() const {
    QCborArray journals;
    for (const auto& search : searches) {
        journals << searchJournal(*search);
    }
    return sealedCopy(QCborMap{{"journals", journals}, {"milliseconds", milliseconds}}.toCborValue().toCbor());
}

SearchCopy SearchCopy::from(const QByteArray& bytes) {
    const QByteArray packed = bytes.mid(sealedCopy({}).size());
    requireSoundState(sealedCopy(packed) == bytes);
    QCborParserError fault{};
    const QCborValue body = QCborValue::fromCbor(packed, &fault);
    requireSoundState(fault.error == QCborError::NoError); // What Qt has read up to a fault is not safe to use.
    SearchCopy copy{{}, body[QLatin1String("milliseconds")].toInteger()};
    for (const auto& journal : journalsInCopy(body.toMap())) {
        copy.searches.push_back(searchFromJournal(journal.toByteArray()));
        requireSoundState(copy.searches.size() == 1 ||
                          (copy.searches.front()->plan().hasGrid() && copy.searches.back()->plan().hasGrid()));
    }
    requireSoundState(!copy.searches.empty());
    return copy;
}

} // namespace lifebench
