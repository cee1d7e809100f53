#include "server/store/calendar.hpp"

#include <stdexcept>

namespace daeguk::store {

Calendar::Calendar(const std::string& zone) {
  if (!cctz::load_time_zone(zone, &zone_)) {
    throw std::runtime_error("the timezone " + in_quotes(zone) + " is unknown" +
                             ": give a name such as Asia/Seoul or UTC, and check that tzdata is installed");
  }
}

Utc Calendar::start_of(Period period, Utc time) const {
  cctz::civil_day day(cctz::convert(std::chrono::floor<std::chrono::seconds>(time), zone_));
  switch (period) {
    case Period::all: return {};
    case Period::day: break;
    case Period::week: day = cctz::prev_weekday(day + 1, cctz::weekday::monday); break;
    case Period::month: day = cctz::civil_month(day); break;
  }
  return cctz::convert(day, zone_);
}

Utc Calendar::end_of(Period period, Utc time) const {
  if (period == Period::all) return Utc::max();
  // Well into the next period, whatever the month's length and the changes of summer time.
  std::chrono::hours past(36);
  if (period == Period::week) past = std::chrono::days(10);
  if (period == Period::month) past = std::chrono::days(45);
  return start_of(period, start_of(period, time) + past);
}

std::optional<Utc> Calendar::start_of_date(const std::string& date) const {
  cctz::time_point<cctz::seconds> start;
  const bool read =
      date.size() == std::string_view("2026-03-01").size() && cctz::parse("%E4Y-%m-%d", date, zone_, &start);
  return read ? std::optional<Utc>(start) : std::nullopt;
}

std::string Calendar::date_of(Utc time) const { return cctz::format("%Y-%m-%d", time, zone_); }

}  // namespace daeguk::store
