#pragma once

#include "core/dataset/Dataset.h"

namespace micmend {

/// A data set has several plausible readings. Setting `field` of the request to one of `candidates` selects
/// one.
class AmbiguityError : public Error {
public:
    AmbiguityError(const QString& message, QString DatasetRequest::* requestField, QStringList values)
        : Error(message), field(requestField), candidates(std::move(values))
    {
    }

    QString DatasetRequest::* field;
    QStringList candidates;
};

} // namespace micmend
