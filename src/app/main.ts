import '../ui/base.css';
import { start } from './start';

void start();
