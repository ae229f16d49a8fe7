const outcome = document.getElementById('copied');

document.getElementById('copy').onclick = async () => {
  try {
    const response = await fetch('Code.js');
    if (!response.ok) throw new Error(response.statusText);
    await navigator.clipboard.writeText(await response.text());
    outcome.textContent = 'Copied. Go on to step 2.';
  } catch {
    outcome.textContent = 'It could not be copied. Download it, open it in a text editor, and copy all of it there.';
  }
};
