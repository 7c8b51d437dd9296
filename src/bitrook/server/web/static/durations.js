// Lengths of time in words and on a clock's face.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function split(seconds) {
  const [days, hours, minutes] = [seconds / DAY, (seconds % DAY) / HOUR, (seconds % HOUR) / MINUTE].map(Math.floor);
  return { days, hours, minutes, seconds: seconds % MINUTE };
}

export function clockFace(left) {
  if (left < 10) return `0:0${(Math.floor(left * 10) / 10).toFixed(1)}`;
  const { days, hours, minutes, seconds } = split(Math.floor(left));
  const padded = (number) => String(number).padStart(2, "0");
  if (days) return `${days}d ${hours}h`;
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}

export function duration(total) {
  const { days, hours, minutes, seconds } = split(total);
  const counts = { [days === 1 ? "day" : "days"]: days, h: hours, min: minutes, s: Number(seconds.toFixed(3)) };
  return Object.entries(counts).flatMap(([unit, count]) => (count ? [count, unit] : [])).join(" ");
}

export function timeControl(clocks) {
  return clocks ? [clocks.initial, clocks.increment].filter(Boolean).map(duration).join(" + ") : "No clock";
}
