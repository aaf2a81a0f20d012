#include "core/formats/tables/cities.h"

#include "core/formats/tables/records.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/solution.h"
#include "core/support/files.h"
#include "core/text/number_text.h"
#include "core/text/text_decoding.h"

#include <QRegularExpression>
#include <map>

namespace lifebench {
namespace {

using Place = std::array<double, 2>;

void requireFewCities(double count) {
    if (count > problems::maxLength) {
        throw InputError(
            Core::tr("there are %1 cities, but the limit is %2").arg(formatNumber(count)).arg(problems::maxLength));
    }
}

Table tableOfPlaces(const std::vector<Place>& places) {
    requireFewCities(static_cast<double>(places.size()));
    if (places.empty()) {
        throw InputError(Core::tr("it holds no cities"));
    }
    return Table::generate(static_cast<int>(places.size()), 2, [&](int city, int axis) {
        return places[static_cast<std::size_t>(city)][static_cast<std::size_t>(axis)];
    });
}

/// Reinelt's format: lines of KEYWORD : VALUE, and sections of data under keywords of their own.
class TsplibReader {
public:
    void read(const QString& line) {
        static const QRegularExpression keyword(R"(^([A-Za-z][A-Za-z_]++)\s*(?::\s*|\s+|$)(.*)$)");
        if (const QRegularExpressionMatch match = keyword.match(line); match.hasMatch()) {
            readKeyword(match.captured(1).toUpper(), match.captured(2));
        } else if (m_section == u"NODE_COORD_SECTION") {
            readCity(line);
        }
    }

    [[nodiscard]] Table places() const {
        if (!m_isEuclidean) {
            throw InputError(
                Core::tr("it does not say how distances are measured; add the line EDGE_WEIGHT_TYPE: EUC_2D"));
        }
        if (m_dimension && *m_dimension != static_cast<double>(m_cities.size())) {
            throw InputError(Core::tr("its DIMENSION is %1, but it lists %2 cities")
                                 .arg(formatNumber(*m_dimension))
                                 .arg(m_cities.size()));
        }
        std::vector<Place> places;
        places.reserve(m_cities.size());
        for (const auto& city : m_cities) {
            places.push_back(city.second);
        }
        return tableOfPlaces(places);
    }

private:
    void readKeyword(const QString& keyword, const QString& value) {
        const QString word = value.section(u' ', 0, 0).toUpper();
        const auto require = [&](QStringView known) {
            if (word != known) {
                throw InputError(
                    Core::tr("%1 is %2, but Lifebench computes only %3").arg(keyword, excerpt(word), known));
            }
        };
        m_section = keyword;
        if (keyword == u"TYPE") {
            require(u"TSP");
        } else if (keyword == u"EDGE_WEIGHT_TYPE") {
            require(u"EUC_2D");
            m_isEuclidean = true;
        } else if (keyword == u"DIMENSION") {
            m_dimension = parseNumber(word, DecimalMark::Point);
            requireFewCities(m_dimension.value_or(0));
        } else if (keyword == u"FIXED_EDGES_SECTION") {
            throw InputError(Core::tr("it has a FIXED_EDGES_SECTION, but Lifebench cannot hold legs fixed"));
        }
    }

    void readCity(const QString& line) {
        const QStringList words = line.split(u' ');
        const std::array numbers{parseNumber(words[0]), parseNumber(words.value(1)), parseNumber(words.value(2))};
        if (words.size() != 3 || std::ranges::count(numbers, std::optional<double>()) > 0) {
            throw InputError(Core::tr("\"%1\" is not a city's number, x and y").arg(excerpt(line)));
        }
        if (!m_cities.emplace(*numbers[0], Place{*numbers[1], *numbers[2]}).second) {
            throw InputError(Core::tr("city %1 comes twice").arg(words[0]));
        }
    }

    QString m_section;
    bool m_isEuclidean = false;
    std::optional<double> m_dimension;
    std::map<double, Place> m_cities; ///< By their numbers.
};

Table placesInTsplib(const QString& text) {
    TsplibReader reader;
    for (int number = 0; const QString& line : text.split(u'\n')) {
        ++number;
        if (const QString words = line.simplified(); !words.isEmpty() && !words.startsWith(u'#')) {
            atPlace(Core::tr("line %1").arg(number), [&] { reader.read(words); });
        }
    }
    return reader.places();
}

/// Rows of an x and a y, perhaps after a name or a running number. Empty if the first row is not of that kind.
std::vector<Place> placesWithoutHeader(const QString& text, const QStringList& columns) {
    const DelimitedText rows(text);
    std::vector<Place> places;
    qsizetype width = 0;
    rows.forEachRow([&](const TextRow& row) {
        if (row.cells.isEmpty() || row.isMarked) {
            return true;
        }
        const QStringList last = row.cells.mid(row.cells.size() - 2);
        const auto count = static_cast<double>(places.size());
        const double index = row.cells.size() == 3 ? rows.number(row.cells[0]).value_or(count) : count;
        const bool fits = (row.cells.size() == 2 || row.cells.size() == 3) && index == std::floor(index);
        if (places.empty() && !(fits && rows.number(last[0]) && rows.number(last[1]))) {
            return false;
        }
        width = places.empty() ? row.cells.size() : width;
        if (row.cells.size() != width || (index != count && index != count + 1)) {
            throw InputError(
                Core::tr("line %1 is not clearly an x and a y; name those columns in a header").arg(row.line));
        }
        const Record record{rows, columns, row.line, last};
        places.push_back({record.number(0), record.number(1)});
        return true;
    });
    return places;
}

Table placesInTable(const QString& text, QStringList& notices) {
    const QStringList columns{"x", "y"};
    bool hasHeader = false;
    DelimitedText(text, columns).forEachRow([&](const TextRow& row) {
        QStringList names = withoutMark(row);
        std::ranges::transform(names, names.begin(), columnName);
        hasHeader = names.contains(columns[0]) && names.contains(columns[1]);
        return !hasHeader;
    });
    std::vector<Place> places = hasHeader ? std::vector<Place>() : placesWithoutHeader(text, columns);
    if (places.empty()) {
        notices += forEachRecord(text, {columns, problems::maxLength}, [&](const Record& record) {
            places.push_back({record.number(0), record.number(1)});
        });
    }
    return tableOfPlaces(places);
}

} // namespace

bool isTsplib(const QString& text) {
    static const QRegularExpression keyword(R"(^[ \t]*(EDGE_WEIGHT_TYPE|NODE_COORD_SECTION|TOUR_SECTION)\b)",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    return keyword.match(text).hasMatch();
}

Cities citiesFromText(const QString& text, QStringList& notices) {
    return isTsplib(text) ? Cities{placesInTsplib(text), true} : Cities{placesInTable(text, notices)};
}

Cities readCities(const QString& path, QStringList& notices) {
    return citiesFromText(decodeText(readFile(path, [](const QByteArray& /*head*/) { return 4 * mebibyte; })), notices);
}

Preset withCities(Preset preset, const Cities& cities) {
    namespace keys = problems::keys;
    if (!preset.parameters.declares(keys::cities)) {
        throw InputError(Core::tr("the model \"%1\" has no cities").arg(preset.model->info().id));
    }
    preset.change(
        {{keys::problem, QString("tsp")}, {keys::cities, cities.places}, {keys::roundLegs, cities.roundsLegs}});
    return preset;
}

} // namespace lifebench
