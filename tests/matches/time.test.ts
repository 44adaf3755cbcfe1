import fc from "fast-check";
import { expect, test } from "vitest";
import { holidayLeft, parseQuietHours, takeHoliday } from "../../src/matches/preferences.ts";
import { timeAfter, timeRun } from "../../src/matches/running-time.ts";
import { DAY, HOUR, MINUTE } from "../../src/matches/time.ts";
import { findZone } from "../../src/matches/zones.ts";

test("a clock runs just when the wall clock is outside quiet hours, across every change of daylight saving", () => {
  const changes = [
    ["Europe/Berlin", "2027-03-26"],
    ["Europe/Berlin", "2027-10-29"],
    ["Pacific/Auckland", "2027-04-01"],
    ["America/Santiago", "2027-09-03"],
    ["Australia/Lord_Howe", "2027-10-01"],
    ["Asia/Kolkata", "2027-01-01"],
  ];
  const STEP = 30 * MINUTE;
  const span = fc.tuple(fc.nat(150), fc.nat(30));
  const cases = [
    fc.constantFrom(...changes),
    fc.nat(23),
    fc.integer({ min: 1, max: 12 }),
    fc.array(span, { maxLength: 3 }),
  ];
  fc.assert(
    fc.property(...cases, ([zone, date], from, length, stops) => {
      const since = Date.parse(date);
      const to = (from + length) % 24;
      const spans = stops.map(([at, steps]) => ({ from: since + at * STEP, to: since + (at + steps) * STEP }));
      const wall = new Intl.DateTimeFormat("en", { timeZone: zone, hour: "numeric", hourCycle: "h23" });
      let [time, run] = [since, 0];
      for (; run < 60 * HOUR; time += STEP) {
        const quiet = (Number(wall.format(time)) - from + 24) % 24 < length;
        if (!quiet && !spans.some((each) => each.from <= time && time < each.to)) run += STEP;
      }
      const rests = { quiet: { zone, from, to }, spans };
      expect(timeAfter(since, run - 1, rests)).toBe(time - 1);
      expect(timeRun(since, time, rests)).toBe(run);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(["22-8", "22:00 – 08:00", "10pm to 8am", "10 p.m. - 8 a.m.", "from 2200 until 0800", " 22h-8h "])(
  "%j is a night",
  (text) => expect(parseQuietHours(text)).toEqual({ from: 22, to: 8 }),
);

test.each([
  ["10-8", /10:00 to 8:00 is 22/],
  ["0-24", /is 24/],
  ["22:30-8", /whole hours/],
  ["25-3", /whole hours/],
])("quiet hours of %j are refused", (text, reason) => expect(() => parseQuietHours(text)).toThrow(reason));

test("holidays are limited, cost whole days, and come back after a year", () => {
  const away = takeHoliday([], 20, 0);
  expect(() => takeHoliday(away, 3, 19 * DAY)).toThrow("2 days of holiday left");
  const back = takeHoliday(away, 0, 4 * DAY + HOUR);
  expect(holidayLeft(back, 10 * DAY)).toBe(16);
  expect(() => takeHoliday(back, 17, 10 * DAY)).toThrow("16 days");
  expect(holidayLeft(back, 370 * DAY)).toBe(21);
});

test.each([
  ["são paulo", "America/Sao_Paulo"],
  ["europe/berlin", "Europe/Berlin"],
  ["Munich", "Europe/Berlin"],
  ["new york", "America/New_York"],
  ["London", "Europe/London"],
  ["Kyiv", "Europe/Kyiv"],
  ["Japan", "Asia/Tokyo"],
  ["UTC", "Etc/UTC"],
])("%s is in %s", (text, zone) => expect(findZone(text)).toBe(zone));

test.each([
  ["Australia", /could be/],
  ["Berlni", /Did you mean Berlin/],
  ["+2", /large city/],
  ["EST", /could be|No time zone/],
])("%s is not guessed at", (text, reason) => expect(() => findZone(text)).toThrow(reason));
