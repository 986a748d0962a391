export default function GuestApp() {
  return null;
}
