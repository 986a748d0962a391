export function SiteApp() {
  return (
    <main>
      <h1>Lüttje Koje</h1>
    </main>
  );
}
