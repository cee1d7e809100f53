// Days, weeks and months as the club's own time zone has them.
#pragma once

#include <string>

#include <cctz/time_zone.h>

#include "server/core/time.hpp"
#include "server/store/queries.hpp"

namespace daeguk::store {

class Calendar {
 public:
  // Throws if the system's time zone database has no such name.
  explicit Calendar(const std::string& zone);

  std::string zone() const { return zone_.name(); }
  // When the period that holds `time` began. Weeks begin on Monday, and `all` at the epoch.
  Utc start_of(Period period, Utc time) const;
  // When the next one begins.
  Utc end_of(Period period, Utc time) const;
  // As in 2026-03-01.
  std::string date_of(Utc time) const;
  // When such a day began; none if it is no date.
  std::optional<Utc> start_of_date(const std::string& date) const;

 private:
  cctz::time_zone zone_;
};

}  // namespace daeguk::store
