// All pages share one stylesheet. Each file of its own would delay a first paint by a request, and
// together they are smaller than one picture.
import.meta.glob('../ui/**/*.module.css', { eager: true });
import.meta.glob('../site/**/*.module.css', { eager: true });
