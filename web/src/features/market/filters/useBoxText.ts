import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** The address follows a keystroke too late to keep the caret, so a box holds its own text. */
export function useBoxText(inAddress: string) {
  const { key } = useLocation();
  const hasArrived = useNavigationType() !== NavigationType.Replace;
  const [box, setBox] = useState({ key, text: inAddress });
  if (box.key !== key) setBox({ key, text: hasArrived ? inAddress : box.text });
  return [box.text, (text: string) => setBox({ key, text })] as const;
}
