#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

// Qt's texts, bytes and lists pass as Python's own.
namespace pybind11::detail {

template <> struct type_caster<QString> {
    PYBIND11_TYPE_CASTER(QString, const_name("str"));

    bool load(handle source, bool /*convert*/) {
        if (!isinstance<str>(source)) {
            return false;
        }
        value = QString::fromStdString(std::string(reinterpret_borrow<str>(source)));
        return true;
    }

    static handle cast(const QString& text, return_value_policy /*policy*/, handle /*parent*/) {
        return str(text.toStdString()).release();
    }
};

template <> struct type_caster<QByteArray> {
    PYBIND11_TYPE_CASTER(QByteArray, const_name("bytes"));

    bool load(handle source, bool /*convert*/) {
        if (!isinstance<bytes>(source)) {
            return false;
        }
        value = QByteArray(PyBytes_AsString(source.ptr()), PyBytes_Size(source.ptr()));
        return true;
    }

    static handle cast(const QByteArray& data, return_value_policy /*policy*/, handle /*parent*/) {
        return bytes(data.constData(), static_cast<std::size_t>(data.size())).release();
    }
};

template <typename Item> struct type_caster<QList<Item>> : list_caster<QList<Item>, Item> {};

} // namespace pybind11::detail
