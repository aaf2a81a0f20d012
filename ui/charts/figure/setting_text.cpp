#include "ui/charts/figure/setting_text.h"

#include "core/parameters/address.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_box.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace lifebench {
namespace {

class SettingText {
    Q_DECLARE_TR_FUNCTIONS(lifebench::SettingText)
};

QString plainText(const QJsonValue& numberOrString) {
    return numberOrString.isString() ? numberOrString.toString() : displayNumber(numberOrString.toDouble(), {});
}

} // namespace

Setting::Setting(const ParameterTable& table, const QString& address) : m_address(address) {
    if (const Address parts = Address::fromText(address); table.contains(parts.key)) {
        m_spec = &table.at(parts.key);
        m_row = parts.row;
        m_column = parts.column;
    }
}

QString Setting::name(const CellNamer& nameCell) const {
    if (m_spec == nullptr) {
        return m_address;
    }
    const QString label = labelWithUnit(m_spec->label, m_spec->unit);
    if (m_column < 0) {
        return m_row < 0 ? label : SettingText::tr("%1, entry %2").arg(label).arg(m_row + 1);
    }
    const QString own = nameCell ? nameCell(*m_spec, m_row, m_column) : QString();
    return own.isEmpty() ? SettingText::tr("%1, row %2, column %3").arg(label).arg(m_row + 1).arg(m_column + 1) : own;
}

QString Setting::text(const QJsonValue& value) const {
    static const std::vector<Choice> none;
    for (const Choice& choice : m_spec != nullptr ? m_spec->choices : none) {
        if (value.isString() && choice.key == value.toString()) {
            return choice.label.text();
        }
    }
    if (value.isBool()) {
        return value.toBool() ? SettingText::tr("on") : SettingText::tr("off");
    }
    if (value.isDouble() || value.isString()) {
        return plainText(value);
    }
    const QJsonArray entries = value.toArray();
    if (entries.isEmpty()) {
        return SettingText::tr("not set");
    }
    if (entries.first().isArray()) {
        return SettingText::tr("%L1 × %L2 table").arg(entries.size()).arg(entries.first().toArray().size());
    }
    if (isBulky(value)) {
        return SettingText::tr("%L1 values").arg(entries.size());
    }
    QStringList parts;
    for (const auto& entry : entries) {
        parts << plainText(entry);
    }
    return parts.join(QLocale().decimalPoint() == u"," ? "; " : ", ");
}

bool isBulky(const QJsonValue& value) {
    constexpr qsizetype longestList = 8;
    const QJsonArray entries = value.toArray();
    return entries.size() > longestList || entries.at(0).isArray();
}

} // namespace lifebench
